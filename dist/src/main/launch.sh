# shellcheck shell=sh
# Starts Foreword's jar on the right Java, with the flags in jvm.options and gc.options. The
# package's bin/foreword reads this file and calls launch, and so does a checkout's ./foreword.
#
#   JAVA_HOME           the Java to use, in place of the java on the PATH
#   FOREWORD_JAVA_OPTS  extra JVM flags, such as -Xmx8g

fail() {
  printf 'foreword: %s\n' "$1" >&2
  exit 1
}

find_java() {
  if [ -n "${JAVA_HOME:-}" ]; then
    java=$JAVA_HOME/bin/java
    [ -x "$java" ] || fail "JAVA_HOME is $JAVA_HOME, which has no bin/java; point it at a JDK, 17 or later"
  else
    java=$(command -v java) || fail "Java was not found; install a JDK, 17 or later, or set JAVA_HOME"
  fi
}

require_java_17() {
  version=$("$java" -version 2>&1 </dev/null | sed -n 's/.* version "\([0-9][0-9.]*\).*/\1/p')
  [ -n "$version" ] || fail "$java does not start; install a JDK, 17 or later, or set JAVA_HOME"
  [ "${version%%.*}" -ge 17 ] || fail "$java is Java $version; install a JDK, 17 or later, or set JAVA_HOME"
}

# Under an ASCII or missing locale, Java destroys the accents in arguments and file names.
keep_accents() {
  case $(locale charmap 2>&1) in
    *ASCII* | *ANSI* | *locale* | '') export LC_ALL=C.UTF-8 ;;
  esac
}

# Records the classes that the commands load, for the JVM to map ready-made at each start. It only
# saves time, so where it fails an empty archive stands in, which the JVM is not given.
archive_classes() (
  require_java_17
  # One launcher makes it, and others start without it meanwhile. A killed one leaves its folder.
  stage=$archive.stage
  find "$stage" -prune -mmin +5 -exec rm -rf {} + 2>/dev/null || :
  { mkdir -p "$cache" && mkdir "$stage"; } 2>/dev/null || return 0
  trap 'rm -rf "$stage"' EXIT
  trap 'exit 130' HUP INT TERM
  exec >/dev/null 2>&1
  set +e
  cat "$home/LICENSE" >"$stage/text" # A copy would be read-only where the package is.
  "$java" -XX:TieredStopAtLevel=1 "-XX:DumpLoadedClassList=$stage/loaded" -cp "$jar" \
    dev.foreword.app.Rehearsal "$stage"
  # With the @cp lines, Java 25 would leave out picocli, whose class files are of an old version.
  sed '/^@cp /d; s/ id: .*//' "$stage/loaded" >"$stage/list"
  "$java" "@$options/jvm.options" -Xshare:dump "-XX:SharedClassListFile=$stage/list" \
    "-XX:SharedArchiveFile=$stage/archive" -cp "$jar" || : >"$stage/archive"
  mv -f "$stage/archive" "$archive" || :
)

# Takes the folders of this file, of foreword.jar and for archives of its classes, then the command.
launch() {
  options=$1
  home=$2
  jar=$home/foreword.jar
  cache=$3
  shift 3
  find_java
  keep_accents
  # Inodes and dates tell one Java or jar from another without starting it.
  # shellcheck disable=SC2012 # The listing is only summed.
  identity=$(TZ=UTC0 LC_ALL=C ls -ilLc "$java" "$jar" | cksum)
  archive=$cache/${identity%% *}.jsa
  [ -f "$archive" ] || archive_classes </dev/null
  [ -s "$archive" ] || archive=

  set -f
  collector=$options/gc.options
  for flag in ${FOREWORD_JAVA_OPTS:-} ${JAVA_TOOL_OPTIONS:-} ${JDK_JAVA_OPTIONS:-} ${_JAVA_OPTIONS:-}; do
    case $flag in *-XX:+Use*GC | *-XX:+Use*GC[\"\']) collector= ;; esac
  done
  # Only Linux's Java knows this flag, so it cannot be in the shared files.
  huge_pages=
  modes=/sys/kernel/mm/transparent_hugepage/enabled
  if [ -r $modes ] && read -r mode <$modes; then
    case $mode in *'[never]'*) ;; *) huge_pages=-XX:+UseTransparentHugePages ;; esac
  fi
  progress=false
  if [ -t 2 ] && [ "${TERM:-}" != dumb ]; then progress=true; fi

  # shellcheck disable=SC2086 # The user's flags are split on spaces.
  exec "$java" "@$options/jvm.options" ${collector:+"@$collector"} $huge_pages \
    ${archive:+"-XX:SharedArchiveFile=$archive"} -Dforeword.progress=$progress \
    ${FOREWORD_JAVA_OPTS:-} -jar "$jar" "$@"
}
