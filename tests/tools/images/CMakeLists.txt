damips_tests(images damips damips_images)
