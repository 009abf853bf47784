# A list may name files in its own folder and in data/.
data_dir = meson.project_source_root() / 'data'
app_resources = gnome.compile_resources('shell-resources', 'resources.xml',
  c_name: 'pbd_shell',
  source_dir: data_dir,
)
foreach feature : app_features
  app_resources += gnome.compile_resources(feature + '-resources', feature / 'resources.xml',
    c_name: 'pbd_' + feature,
    source_dir: [feature, data_dir],
  )
endforeach
