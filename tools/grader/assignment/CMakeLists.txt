damips_library(assignment USES damips_transcript PRIVATE toml::toml)
