# Finds the programs that ./run needs, and installs those that are missing.

fail() {
  echo "$1" >&2
  exit 1
}

has() {
  command -v "$1" >/dev/null 2>&1
}

as_root() {
  if [ "$(id -u)" = 0 ]; then "$@"; else sudo "$@"; fi
}

servers=$PWD/.servers
export PATH=$PATH:$servers/bin

# Takes a directory, then packages and micromamba's options.
conda_install() {
  has micromamba || return
  local prefix=$1 verb=create
  shift
  [ ! -d "$prefix/conda-meta" ] || verb=install
  micromamba "$verb" --yes --quiet --prefix "$prefix" --channel conda-forge "$@" >&2
}

# Takes the package's names on conda-forge, in apt and in Homebrew.
install_package() {
  echo "Installing $1." >&2
  conda_install "$servers" "$1" && return
  if has apt-get; then
    as_root apt-get update -qq >&2 && as_root apt-get install -y -qq "$2" >&2 && return
  fi
  if has brew; then
    brew install "$3" >&2 && return
  fi
  fail "Could not install $1 with micromamba, apt-get or brew. Put it on PATH and try again."
}

# Succeeds for Redis 6.2 or later, and for any Valkey.
is_supported() {
  has "$1" && "$1" --version | grep -E ' v=(6\.[2-9]|[7-9]\.|[1-9][0-9]+\.)' >/dev/null
}

find_server() {
  local candidate
  for candidate in redis-server valkey-server "$servers/bin/redis-server"; do
    if is_supported "$candidate"; then
      RUBRIC_SERVER=$(command -v "$candidate")
      return
    fi
  done
  return 1
}

require_server() {
  if [ -n "${RUBRIC_SERVER:-}" ]; then
    is_supported "$RUBRIC_SERVER" ||
      fail "RUBRIC_SERVER is $RUBRIC_SERVER, which is not a Redis 6.2+ or Valkey server program."
    # Each module's tests run in a directory of their own.
    case $RUBRIC_SERVER in /*) ;; */*) RUBRIC_SERVER=$PWD/$RUBRIC_SERVER ;; esac
  elif ! find_server; then
    install_package redis-server redis-server redis
    find_server || fail "The installed server is older than Redis 6.2. Set RUBRIC_SERVER to a newer one."
  fi
  export RUBRIC_SERVER
}

require_maven() {
  has mvn || fail "Maven is needed: mvn is not on PATH."
}

require_openssl() {
  has openssl || install_package openssl openssl openssl
}
