damips_tests(text damips_text)
