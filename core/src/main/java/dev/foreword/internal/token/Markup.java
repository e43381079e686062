package dev.foreword.internal.token;

import java.nio.CharBuffer;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Removes terminal codes and decodes HTML entities in a run of text. */
final class Markup {
  /** The control sequences of ECMA-48: colours and cursor moves, links, and character sets. */
  private static final Pattern TERMINAL_CODE =
      Pattern.compile("\\e(?:\\[[0-?]*+[!-/]*+[@-~]|\\][^\\e]*+|[()][0-~]|\\\\)");

  /** Text that passed through several programs may have been escaped by each. */
  private static final Pattern ENTITY =
      Pattern.compile("&(?:amp;){0,8}(amp|lt|gt|quot|apos|nbsp|#\\d{1,6}|#[xX]\\p{XDigit}{1,5});");

  private static final Map<String, Character> NAMED =
      Map.of("amp", '&', "lt", '<', "gt", '>', "quot", '"', "apos", '\'', "nbsp", ' ');

  private Markup() {}

  /** An escape character that starts no code becomes a space. */
  static String withoutTerminalCodes(char[] text, int start, int end) {
    CharBuffer run = CharBuffer.wrap(text, start, end - start);
    return TERMINAL_CODE.matcher(run).replaceAll("").replace(Characters.ESCAPE, ' ');
  }

  /** Decodes the numeric entities, and the named ones that escaping produces. */
  static String withoutEntities(String run) {
    StringBuilder plain = new StringBuilder(run.length());
    int copied = 0;
    for (Matcher entity = ENTITY.matcher(run); entity.find(); copied = entity.end()) {
      int c = decode(entity.group(1));
      plain.append(run, copied, entity.start()).appendCodePoint(c == Characters.ESCAPE ? ' ' : c);
    }
    return plain.append(run, copied, run.length()).toString();
  }

  private static int decode(String name) {
    Character named = NAMED.get(name);
    if (named != null) {
      return named;
    }
    boolean hexadecimal = !Character.isDigit(name.charAt(1));
    return Integer.parseInt(name, hexadecimal ? 2 : 1, name.length(), hexadecimal ? 16 : 10);
  }
}
