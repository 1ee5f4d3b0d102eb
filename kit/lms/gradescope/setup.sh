#!/usr/bin/env bash
# Gradescope runs this once, to build the image.
set -euo pipefail
source="${AUTOGRADER_ROOT:-/autograder}/source"
version=v20.20.2

if ! node -e 'const [major, minor] = process.versions.node.split(".").map(Number); process.exit(major * 100 + minor >= 2019 ? 0 : 1)' 2>/dev/null; then
  command -v curl >/dev/null || { apt-get update && apt-get install -y curl ca-certificates; }
  name="node-$version-linux-$(uname -m | sed 's/x86_64/x64/; s/aarch64/arm64/').tar.gz"
  mkdir -p "$source/node" && cd "$source/node"
  curl -fsSLO "https://nodejs.org/dist/$version/$name"
  curl -fsSL "https://nodejs.org/dist/$version/SHASUMS256.txt" | grep " $name\$" | sha256sum --check
  tar -xzf "$name" --strip-components=1 && rm "$name"
fi
export PATH="$source/node/bin:$PATH"

# Grading the starter installs everything, and fills the caches.
cd "$source/bullseye"
node bin/bullseye.js grade "starter/$(cat "$source/assignment")" >/dev/null
