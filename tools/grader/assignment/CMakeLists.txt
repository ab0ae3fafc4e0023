damips_library(assignment USES damips_screen damips_transcript PRIVATE toml::toml)
