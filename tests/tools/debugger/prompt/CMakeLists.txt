damips_tests(prompt damips damips_prompt)
