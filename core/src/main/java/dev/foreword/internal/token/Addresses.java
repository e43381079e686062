package dev.foreword.internal.token;

import java.util.Locale;
import java.util.Set;

/**
 * Finds web addresses, e-mail addresses, @names and #tags in a run of text without white space.
 * Each method returns the end of what starts at {@code start}, or {@code start} if nothing does.
 */
final class Addresses {
  /** Longer than any real mailbox or host name; it keeps the search linear. */
  private static final int LOOK_AHEAD = 256;

  /** Endings that make {@code a.b} an address. Those that are also common words are left out. */
  private static final Set<String> DOMAINS =
      Set.of(
          ("com org net edu gov mil int info biz io co uk de fi dk ru fr ca au nz eu tv ly fm nl"
                  + " se ch pl br cn jp kr za mx cz ie pt gr hu ua tr dev app xyz example рф"
                  + " mobi ai cc ws gg gl li sg hk tw kz ro rs bg hr sk lv ar cl ph pk ng vn th ir")
              .split(" "));

  private Addresses() {}

  static int emailEnd(char[] text, int start, int end) {
    int at = spanEnd(text, start, Math.min(end, start + LOOK_AHEAD), "._%+'-=&");
    boolean hasHost = at + 1 < end && text[at] == '@' && Characters.startsWord(text[at + 1]);
    if (!hasHost) {
      return start;
    }
    int hostEnd = nameEnd(text, at, end);
    return hasPath(text, hostEnd, end) ? pathEnd(text, hostEnd, end) : hostEnd;
  }

  /** For an @name or the host of an e-mail address; {@code start} is at the {@code @}. */
  static int nameEnd(char[] text, int start, int end) {
    return trim(text, start, spanEnd(text, start + 1, end, "_.-@"), ".-@");
  }

  static int tagEnd(char[] text, int start, int end) {
    int at = start + 1;
    while (at < end && Character.isDigit(text[at])) {
      at++;
    }
    return Character.isLetter(Characters.at(text, at, end)) ? spanEnd(text, at, end, "_") : start;
  }

  static int urlEnd(char[] text, int start, int end) {
    int limit = Math.min(end, start + LOOK_AHEAD);
    int schemeEnd = spanEnd(text, start, limit, "-+");
    if (schemeEnd + 2 < end
        && text[schemeEnd] == ':'
        && text[schemeEnd + 1] == '/'
        && text[schemeEnd + 2] == '/') {
      return pathEnd(text, start, end);
    }
    int labels = 1;
    int lastLabel = start;
    int at = spanEnd(text, start, limit, "-_");
    while (at + 1 < limit && text[at] == '.' && Characters.startsWord(text[at + 1])) {
      labels++;
      lastLabel = at + 1;
      at = spanEnd(text, lastLabel, limit, "-_");
    }
    if (labels == 1) {
      return hasPort(text, start, at, end) ? pathEnd(text, start, end) : start;
    }
    boolean hasPath = hasPath(text, at, end);
    // Up to a hyphen, as in "example.com-owned".
    int domainEnd = spanEnd(text, lastLabel, at, "");
    String domain = new String(text, lastLabel, domainEnd - lastLabel).toLowerCase(Locale.ROOT);
    boolean couldBeDomain = domain.length() > 1 && Character.isLetter(domain.charAt(0));
    boolean isAddress =
        DOMAINS.contains(domain)
            || (couldBeDomain && (labels > 2 || (hasPath && text[at] == '/')))
            || (labels == 4 && hasPath)
            || (lastLabel == start + 4 && new String(text, start, 3).equalsIgnoreCase("www"));
    if (!isAddress) {
      return start;
    }
    return hasPath || (at < end && text[at] == '/') ? pathEnd(text, start, end) : at;
  }

  private static boolean hasPath(char[] text, int hostEnd, int end) {
    return hostEnd + 1 < end
        && "/:?#".indexOf(text[hostEnd]) >= 0
        && Characters.startsWord(text[hostEnd + 1]);
  }

  /** As in {@code localhost:8080/admin}. */
  private static boolean hasPort(char[] text, int start, int hostEnd, int end) {
    if (hostEnd == end || text[hostEnd] != ':' || !Character.isLetter(text[start])) {
      return false;
    }
    int at = hostEnd + 1;
    while (at < end && Character.isDigit(text[at])) {
      at++;
    }
    return at > hostEnd + 2 && at < end && text[at] == '/';
  }

  /** A path takes the rest of the run, less the punctuation of the sentence around it. */
  private static int pathEnd(char[] text, int start, int end) {
    return Punctuation.closingStart(text, start, end);
  }

  private static int spanEnd(char[] text, int start, int end, String alsoAllowed) {
    int at = start;
    while (at < end && (Characters.isWordPart(text[at]) || alsoAllowed.indexOf(text[at]) >= 0)) {
      at++;
    }
    return at;
  }

  private static int trim(char[] text, int start, int end, String trailing) {
    int at = end;
    while (at > start && trailing.indexOf(text[at - 1]) >= 0) {
      at--;
    }
    return at;
  }
}
