damips_tests(timing damips damips_prompt damips_marking)
