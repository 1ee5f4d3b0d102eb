module.exports = {
  EOL: "\n",
  tmpdir: (): string => "/tmp",
  homedir: (): string => "/tmp",
  platform: (): string => "linux",
};
