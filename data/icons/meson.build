icon_dir = get_option('datadir') / 'icons' / 'hicolor'
install_data('io.github.pathboard.Pathboard.svg', install_dir: icon_dir / 'scalable' / 'apps')
install_data('io.github.pathboard.Pathboard-symbolic.svg',
             install_dir: icon_dir / 'symbolic' / 'apps')
install_data('application-x-pathboard.svg', install_dir: icon_dir / 'scalable' / 'mimetypes')
