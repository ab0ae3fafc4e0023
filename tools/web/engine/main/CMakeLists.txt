damips_page_module(engine damips_page)
target_link_options(damips_web_engine PRIVATE -sFILESYSTEM=0)
