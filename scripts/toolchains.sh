# Finds or installs the JDKs and the Gradle that the consumers module builds users' projects with.

# Takes a major version and a directory.
is_jdk() {
  [ -x "$2/bin/javac" ] && grep -qsE "^JAVA_VERSION=\"$1[.\"]" "$2/release"
}

find_jdk() {
  local home
  for home in "${JAVA_HOME:-}" /usr/lib/jvm/* /Library/Java/JavaVirtualMachines/*/Contents/Home \
    ~/.sdkman/candidates/java/* "$servers/jdk-$1/lib/jvm"; do
    if is_jdk "$1" "$home"; then
      echo "$home"
      return
    fi
  done
  return 1
}

# Exports RUBRIC_JDK_17 for 17.
provide_jdk() {
  local variable=RUBRIC_JDK_$1 home
  home=${!variable:-}
  if [ -n "$home" ]; then
    is_jdk "$1" "$home" || fail "$variable is $home, which is not the home of a JDK $1."
    home=$(cd "$home" && pwd)
  elif ! home=$(find_jdk "$1"); then
    conda_install "$servers/jdk-$1" "openjdk=$1" && home=$(find_jdk "$1") || {
      echo "Found no JDK $1, and could not install one with micromamba. Set $variable to its home." >&2
      return 1
    }
  fi
  export "$variable=$home"
}

is_gradle() {
  has "$1" && JAVA_HOME=$RUBRIC_JDK_17 "$1" --version | grep -E '^Gradle ([89]|[1-9][0-9])\.' >/dev/null
}

provide_gradle() {
  local private=$servers/gradle/bin/gradle
  if [ -x "$private" ]; then
    RUBRIC_GRADLE=$private
  elif is_gradle gradle; then
    RUBRIC_GRADLE=$(command -v gradle)
  # Its only dependency is a JDK.
  elif conda_install "$servers/gradle" --no-deps 'gradle>=8'; then
    RUBRIC_GRADLE=$private
  else
    echo "Found no Gradle 8 or later on PATH, and could not install one with micromamba." >&2
    return 1
  fi
  export RUBRIC_GRADLE
}

find_toolchains() {
  # 25 comes first, as VirtualThreadTest uses it even when the consumers module is left out.
  provide_jdk 25 && provide_jdk 17 && provide_gradle
}
