install_man('muster-cli.1')
install_data(
  'muster-cli.bash',
  rename: 'muster-cli',
  install_dir: get_option('datadir') / 'bash-completion/completions',
)
