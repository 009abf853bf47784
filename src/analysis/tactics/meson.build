analysis_sources += files(
)
