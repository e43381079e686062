package dev.foreword.internal.arpa;

import dev.foreword.internal.model.Vocabulary;
import dev.foreword.internal.token.Term;
import dev.foreword.model.ModelInfo;
import dev.foreword.model.Smoothing;
import dev.foreword.text.TextSettings;
import java.util.HashMap;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * What a model knows and ARPA has no place for, as comments before {@code \data\}. KenLM passes
 * over lines there that start with {@code #}, and SRILM over any.
 */
final class ArpaComments {
  private static final String SETTINGS =
      "# Foreword: order %s, smoothing %s, language %s, tokens %s, keys %s";
  private static final Pattern SETTINGS_LINE =
      Pattern.compile(SETTINGS.replace("%s", "([\\w-]+)").replace(" ", "\\s+"));
  private static final String SPELLINGS = "# spellings:";
  private static final int LINE_LENGTH = 100;

  /**
   * An exported model's settings.
   *
   * @param ownKeys whether its tokens are Foreword's keys, and not another tool's tokens
   */
  record Settings(int order, Smoothing smoothing, TextSettings text, boolean ownKeys) {}

  private final Map<String, String> spellings = new HashMap<>();
  private @Nullable Settings settings;

  static String write(ModelInfo info, Vocabulary vocabulary) {
    StringBuilder text =
        new StringBuilder(
            SETTINGS.formatted(
                info.order(),
                info.smoothing().name(),
                info.text().language(),
                info.text().tokens().name(),
                vocabulary.hasForeignTokens() ? "FOREIGN" : "OWN"));
    int lineStart = -LINE_LENGTH;
    for (int id = Term.RESERVED.size();
        !vocabulary.hasForeignTokens() && id < vocabulary.size();
        id++) {
      String key = vocabulary.key(id);
      String spelling = vocabulary.spelling(id);
      if (!spelling.equals(key)) {
        if (text.length() - lineStart + key.length() + spelling.length() >= LINE_LENGTH) {
          lineStart = text.length();
          text.append('\n').append(SPELLINGS);
        }
        text.append(' ').append(key).append(' ').append(spelling);
      }
    }
    return text.append("\n\n").toString();
  }

  /** Takes a line from before {@code \data\}, which may be anyone's text. */
  void read(String line) {
    if (settings == null) {
      Matcher found = SETTINGS_LINE.matcher(line);
      settings = found.matches() ? parse(found) : null;
    } else if (line.startsWith(SPELLINGS)) {
      String[] words = line.substring(SPELLINGS.length()).trim().split("[ \t\0]+", -1);
      for (int i = 0; i + 1 < words.length; i += 2) {
        if (words[i + 1].length() <= Unigrams.MAX_TOKEN_LENGTH) {
          spellings.put(words[i], words[i + 1]);
        }
      }
    }
  }

  /** Null unless Foreword wrote the file. */
  @Nullable Settings settings() {
    return settings;
  }

  String spelling(String key) {
    return spellings.getOrDefault(key, key);
  }

  private static @Nullable Settings parse(Matcher line) {
    try {
      return new Settings(
          Integer.parseInt(line.group(1)),
          Smoothing.valueOf(line.group(2)),
          new TextSettings(line.group(3), TextSettings.Tokens.valueOf(line.group(4))),
          line.group(5).equals("OWN"));
    } catch (IllegalArgumentException fromAnotherVersion) {
      return null;
    }
  }
}
