schema_dir = get_option('datadir') / 'glib-2.0' / 'schemas'
schema = files(app_id + '.gschema.xml')
compiled_schemas = gnome.compile_schemas(build_by_default: true, depend_files: schema)
install_data(schema, install_dir: schema_dir)
subdir('icons')
