damips_page_module(grader damips_page damips_submissions)
target_link_options(damips_web_grader PRIVATE -lworkerfs.js -sEXPORTED_RUNTIME_METHODS=FS,WORKERFS)
