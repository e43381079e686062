# shellcheck shell=sh
# Starts Foreword's jar on the right Java, with the flags that suit the command. The package's
# bin/foreword reads this file and calls launch, and so does a checkout's ./foreword.
#
#   JAVA_HOME           the Java to use, in place of the java on the PATH
#   FOREWORD_JAVA_OPTS  extra JVM flags, such as -Xmx8g

heap=-XX:MaxRAMPercentage=75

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
  "$java" "$heap" -Xshare:dump "-XX:SharedClassListFile=$stage/list" \
    "-XX:SharedArchiveFile=$stage/archive" -cp "$jar" || : >"$stage/archive"
  mv -f "$stage/archive" "$archive" || :
)

# Prints in kB the budget that --memory gives, or else the one that a small container leaves. It
# prints nothing for a size that the command will refuse.
find_budget() {
  size=
  previous=
  for argument; do
    case $previous in --memory) size=$argument ;; esac
    case $argument in --) break ;; --memory=*) size=${argument#*=} ;; esac
    previous=$argument
  done
  if [ -n "$size" ]; then
    printf '%s\n' "$size" | LC_ALL=C awk '{ size = tolower($0) }
      size ~ /^[0-9]+(\.[0-9]+)? ?([kmgt]i?)?b?$/ {
        power = match(size, /[kmgt]/) ? index("kmgt", substr(size, RSTART, 1)) : 0
        kilobytes = size * (size ~ /i/ ? 1024 : 1000) ^ power / 1000
        printf "%.0f", (kilobytes < 1e12 ? kilobytes : 1e12)
      }'
    return
  fi
  for file in /sys/fs/cgroup/memory.max /sys/fs/cgroup/memory/memory.limit_in_bytes; do
    # In a larger one, the quarter that the heap leaves is room enough for the JVM.
    if [ -r $file ] && read -r limit <$file && [ ${#limit} -eq 9 ] && [ "$limit" -lt 512000000 ]; then
      echo $((limit < 160000000 ? 32000 : limit / 1000 - 128000))
      return
    fi
  done
}

fit_budget() {
  budget=$(find_budget "$@")
  [ -n "$budget" ] || return 0
  # The collector's tables grow with the heap. The young generation is part of the overhead.
  flags="$flags -XX:MaxRAMPercentage=90 -XX:ErgoHeapSizeLimit=$((budget * 91 / 100 + 28000))k"
  flags="$flags -XX:CICompilerCount=2" # Each takes tens of megabytes.
  [ "$budget" -ge 400000 ] || flags="$flags -XX:MaxNewSize=16m"
}

# Succeeds if predict or complete has a text to answer, and so will not read standard input.
asks_once() {
  shift
  previous=
  for argument; do
    case $previous in -*) ;; *) case $argument in -*) ;; *) return 0 ;; esac ;; esac
    previous=$argument
  done
  return 1
}

choose_collector() {
  young=-Xmn32m
  most_young=48m
  case "${FOREWORD_JAVA_OPTS:-} ${JAVA_TOOL_OPTIONS:-} ${JDK_JAVA_OPTIONS:-} ${_JAVA_OPTIONS:-}" in
    *-XX:+Use*GC*) return ;; # The JVM refuses two collectors.
    # The usual young generation could take nearly all of a small heap.
    *-Xmx* | *-XX:MaxRAM=* | *-XX:MaxHeapSize=*) young='' most_young=8m ;;
  esac
  # What survives one collection in these jobs lives for a whole stage, so it is copied once.
  staged="-XX:MaxNewSize=$most_young -XX:MaxTenuringThreshold=0"
  case $job in
    # The heap starts small, so that one stage's tables are collected for the next.
    clean | ngrams | explore) flags="$flags $staged -XX:+UseParallelGC -XX:InitialRAMPercentage=3" ;;
    # Arrays start in the old generation, and the thread that fills them waits for their pages.
    train | neural | shrink | tune)
      flags="$flags $staged -XX:+UseSerialGC -XX:InitialRAMPercentage=2"
      flags="$flags -XX:PretenureSizeThreshold=32k -XX:TLABSize=64k -XX:-ResizeTLAB"
      ;;
    # The garbage of the rest dies young.
    serve | stats | sample) flags="$flags -XX:+UseSerialGC $young -XX:InitialRAMPercentage=0" ;;
    score | import | export) flags="$flags -XX:+UseParallelGC $young" ;;
    learn | forget) flags="$flags -XX:+UseSerialGC" ;;
    predict | complete | evaluate | lmchallenge) flags="$flags -XX:+UseSerialGC $young" ;;
  esac
}

# Succeeds if the command's inputs hold fewer than so many megabytes of text. A pipe may hold any.
reads_less_than() {
  megabytes=$1
  shift 2
  previous=
  for argument; do
    case $previous in
      -m | --model | -o | --output | --tables | --matrix | --temp-dir | --report) ;;
      *) if [ "$argument" = - ]; then printf '/dev/null\0'; elif [ -e "$argument" ]; then printf '%s\0' "$argument"; fi ;;
    esac
    previous=$argument
  done | LC_ALL=C xargs -0 ls -lnLR -- "$jar" 2>/dev/null | LC_ALL=C awk -v left="${megabytes}e6" '
    /^-[-r][-w]/ { left -= $5 * (tolower($0) ~ /\.(gz|zip|bz2|xz|zst)$/ ? 4 : 1) }
    /^[bcps][-r][-w]/ || left + 0 < 0 { exit 1 }'
}

choose_compiler() {
  # A short job ends before the optimising compiler has earned back the core that it takes.
  quick=-XX:TieredStopAtLevel=1
  case $job in
    predict | complete) ! asks_once "$@" || flags="$flags $quick" ;;
    learn | forget | block | allow) flags="$flags $quick" ;;
    train | tune | score) ! reads_less_than 20 "$@" || flags="$flags $quick" ;;
    stats | sample | clean | ngrams | explore) ! reads_less_than 80 "$@" || flags="$flags $quick" ;;
  esac
  # A stage may last only a second. With less inlining, each is compiled in time.
  small="-XX:MaxRecursiveInlineLevel=0 -XX:InlineSmallCode=1000"
  case $job in
    neural | score) flags="$flags $small -XX:FreqInlineSize=150" ;;
    predict | complete | evaluate | lmchallenge)
      flags="$flags -XX:FreqInlineSize=50 -XX:InlineSmallCode=500"
      ;;
    clean | ngrams | explore) flags="$flags $small -XX:FreqInlineSize=50" ;;
    # Each method is also compiled only once: a rare branch must not send it back.
    train | shrink | tune)
      flags="$flags $small -XX:FreqInlineSize=50 -XX:MaxInlineLevel=4 -XX:LoopUnrollLimit=0"
      flags="$flags -XX:PerMethodTrapLimit=0 -XX:PerBytecodeTrapLimit=0"
      ;;
  esac
}

choose_flags() {
  job=${1:-}
  case "$job:$* " in train:*' --neural'[\ =]*) job=neural ;; esac
  # By default the JVM writes its own warnings to standard output, among the results.
  flags="$heap -XX:-UsePerfData -XX:+DisplayVMOutputToStderr -Xlog:disable"
  if [ -t 2 ] && [ "${TERM:-}" != dumb ]; then
    flags="$flags -Dforeword.progress=true"
  else
    flags="$flags -Dforeword.progress=false"
  fi
  huge_pages=/sys/kernel/mm/transparent_hugepage/enabled
  if [ -r $huge_pages ] && read -r modes <$huge_pages; then
    case $modes in *'[never]'*) ;; *) flags="$flags -XX:+UseTransparentHugePages" ;; esac
  fi
  choose_collector "$@"
  choose_compiler "$@"
  case $job in train | neural | tune | ngrams | explore) fit_budget "$@" ;; esac
}

# Takes the folder of foreword.jar, the folder for archives of its classes, and the command.
launch() {
  home=$1
  jar=$home/foreword.jar
  cache=$2
  shift 2
  find_java
  keep_accents
  # Inodes and dates tell one Java or jar from another without starting it.
  # shellcheck disable=SC2012 # The listing is only summed.
  identity=$(TZ=UTC0 LC_ALL=C ls -ilLc "$java" "$jar" | cksum)
  archive=$cache/${identity%% *}.jsa
  [ -f "$archive" ] || archive_classes </dev/null
  [ -s "$archive" ] || archive=
  choose_flags "$@"
  set -f
  # shellcheck disable=SC2086 # Both lists of flags are split on spaces.
  exec "$java" $flags ${archive:+"-XX:SharedArchiveFile=$archive"} ${FOREWORD_JAVA_OPTS:-} -jar "$jar" "$@"
}
