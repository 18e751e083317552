# Runs the tests on each kind of server that Rubric supports.

matrix_packages=(redis-server=6.2 redis-server=7.0 redis-server=8 valkey-server)

# Adds up a log's totals of each module. Fails if a test failed, or if none ran.
count_tests() {
  awk -F '[:,] *' '
    /Tests run: .*Skipped: [0-9]+(, Flakes: [0-9]+)?$/ { run += $2; failed += $4 + $6; skipped += $8 }
    END { printf "%d tests, %d failed, %d skipped", run, failed, skipped; exit failed || !run }
  ' "$1"
}

# Takes a package, a log and Maven's options, and prints the outcome.
test_on() {
  local package=$1 log=$2 program=${1%=*} status=0 counts version
  local prefix=$servers/${package/=/-}
  shift 2
  export RUBRIC_SERVER=$prefix/bin/$program
  if [ ! -x "$RUBRIC_SERVER" ] && ! conda_install "$prefix" "$package" 2>"$log"; then
    printf 'not installed'
    return 1
  fi
  # The tests at the top of the processor's package only compile. A failure in one module must not
  # keep the later ones from running.
  mvn -B -Dquick -Dmaven.test.failure.ignore -Dsurefire.failIfNoSpecifiedTests=false \
    '-Dsurefire.excludes=dev/rubric/processor/*Test.java,**/*$*' verify "$@" >"$log" 2>&1 || status=1
  # Maven ignores a test JVM that died, along with the failures.
  ! grep -qE 'The forked VM terminated|There was an error in the forked process' "$log" || status=1
  counts=$(count_tests "$log") || status=1
  version=$("$RUBRIC_SERVER" --version | grep -oE 'v=[0-9.]+')
  printf '%-8s %s' "${version#v=}" "$counts"
  return $status
}

run_matrix() {
  has micromamba || fail "The matrix installs its servers with micromamba, which is not on PATH."
  local package log outcome verdict started summary='' status=0
  mkdir -p target/matrix
  for package in "${matrix_packages[@]}"; do
    log=target/matrix/${package/=/-}.log
    echo "Testing on $package, with the output in $log" >&2
    started=$SECONDS verdict=passed
    outcome=$(test_on "$package" "$log" "$@") || verdict=FAILED status=1
    summary+=$(printf '\n%s  %-14s %s, %d s' $verdict "${package%=*}" "$outcome" $((SECONDS - started)))
  done
  echo "$summary"
  return $status
}
