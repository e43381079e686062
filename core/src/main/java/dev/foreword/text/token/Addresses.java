package dev.foreword.text.token;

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
                  + " se ch pl br cn jp kr za mx cz ie pt gr hu ua tr dev app xyz example рф")
              .split(" "));

  private Addresses() {}

  static int emailEnd(char[] text, int start, int end) {
    int at = spanEnd(text, start, Math.min(end, start + LOOK_AHEAD), "._%+'-=");
    boolean hasHost = at + 1 < end && text[at] == '@' && Characters.startsWord(text[at + 1]);
    return hasHost ? nameEnd(text, at, end) : start;
  }

  /** For an @name or the host of an e-mail address; {@code start} is at the {@code @}. */
  static int nameEnd(char[] text, int start, int end) {
    return trim(text, start, spanEnd(text, start + 1, end, "_.-@"), ".-@");
  }

  static int tagEnd(char[] text, int start, int end) {
    boolean isTag = Character.isLetter(Characters.at(text, start + 1, end));
    return isTag ? spanEnd(text, start + 1, end, "_") : start;
  }

  static int urlEnd(char[] text, int start, int end) {
    int limit = Math.min(end, start + LOOK_AHEAD);
    int labels = 1;
    int lastLabel = start;
    int at = spanEnd(text, start, limit, "-");
    if (at + 3 < end && text[at] == ':' && text[at + 1] == '/' && text[at + 2] == '/') {
      return pathEnd(text, start, end);
    }
    while (at + 1 < limit && text[at] == '.' && Characters.startsWord(text[at + 1])) {
      labels++;
      lastLabel = at + 1;
      at = spanEnd(text, lastLabel, limit, "-");
    }
    if (labels == 1) {
      return start;
    }
    boolean hasPath =
        at + 1 < end && "/:?#".indexOf(text[at]) >= 0 && Characters.startsWord(text[at + 1]);
    String domain = new String(text, lastLabel, at - lastLabel).toLowerCase(Locale.ROOT);
    boolean couldBeDomain = domain.length() > 1 && Character.isLetter(domain.charAt(0));
    boolean isAddress =
        DOMAINS.contains(domain)
            || (couldBeDomain && (labels > 2 || (hasPath && text[at] == '/')))
            || (labels == 4 && hasPath);
    if (!isAddress) {
      return start;
    }
    return hasPath || (at < end && text[at] == '/') ? pathEnd(text, start, end) : at;
  }

  /** A path takes the rest of the run, less the punctuation of the sentence around it. */
  private static int pathEnd(char[] text, int start, int end) {
    return trim(text, start, end, ".,;:!?)]}>\"'”“»«…");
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
