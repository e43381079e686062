package dev.foreword.internal.arpa;

import dev.foreword.internal.arpa.Unigrams.Unigram;
import dev.foreword.internal.token.Language;
import dev.foreword.internal.token.Term;
import dev.foreword.internal.token.TokenClass;
import dev.foreword.internal.token.TokenSink;
import dev.foreword.internal.token.Tokenizer;
import dev.foreword.text.TextSettings;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.IntPredicate;

/**
 * Gives another tool's tokens the keys that raw text is read as, and leaves each its own term, so
 * that no probability changes.
 *
 * <p>A token's key is what the tokenizer makes of it: {@code HELLO} gives {@code hello}, and {@code
 * --} a dash. One that is not a single word, as {@code [noise]} is not, is never suggested.
 */
final class TokenMapping {
  /** A model with less than this on commas and full stops has punctuation only by accident. */
  private static final double MIN_PUNCTUATION = 0.005;

  /** A vocabulary is in one case if all but one word in this many are. */
  private static final int CASE_EXCEPTION_RATIO = 100;

  private enum Kind {
    WORD,
    MARK,
    CLASS,
    OTHER
  }

  /** What the tokenizer made of one token. */
  private static final class ParsedToken implements TokenSink {
    Kind kind = Kind.OTHER;
    String text = "";
    int parts;

    @Override
    public void word(char[] chars, int start, int end, boolean leading) {
      add(Kind.WORD, new String(chars, start, end - start));
    }

    @Override
    public void punctuation(char mark) {
      add(Kind.MARK, String.valueOf(mark));
    }

    @Override
    public void classed(TokenClass found, char[] chars, int start, int end) {
      add(found == TokenClass.UNKNOWN ? Kind.OTHER : Kind.CLASS, found.key());
    }

    @Override
    public void endSentence() {}

    private void add(Kind part, String partText) {
      kind = ++parts == 1 ? part : Kind.OTHER;
      text = partText;
    }
  }

  private final Language language;
  private final TextSettings text;
  private final List<Term> terms = new ArrayList<>();

  /** The tokens come likeliest first. */
  TokenMapping(List<Unigram> tokens, String languageTag) {
    language = Language.of(languageTag);
    List<ParsedToken> parsedTokens = new ArrayList<>(tokens.size());
    Set<String> classesTaken = new HashSet<>();
    double punctuation = 0;
    int withLower = 0;
    int withUpper = 0;
    for (Unigram unigram : tokens) {
      String token = unigram.token();
      ParsedToken parsed = parse(token);
      parsedTokens.add(parsed);
      if (parsed.kind == Kind.WORD) {
        withLower += has(parsed.text, TokenMapping::hasCapital) ? 1 : 0;
        withUpper += has(parsed.text, Character::isUpperCase) ? 1 : 0;
      } else if (parsed.kind == Kind.MARK && ".,".contains(parsed.text)) {
        punctuation += unigram.probability();
      } else if (token.startsWith("<")) {
        classesTaken.add(token);
      }
    }
    TextSettings all = TextSettings.of(languageTag);
    text = punctuation >= MIN_PUNCTUATION ? all : all.wordsOnly();
    boolean allUpperCase = withLower <= withUpper / CASE_EXCEPTION_RATIO;
    boolean oneCase = allUpperCase || withUpper <= withLower / CASE_EXCEPTION_RATIO;
    for (int i = 0; i < tokens.size(); i++) {
      String token = tokens.get(i).token();
      ParsedToken parsed = parsedTokens.get(i);
      // A class is read as its likeliest member, which tells more than an unknown word does.
      boolean representsClass = parsed.kind == Kind.CLASS && classesTaken.add(parsed.text);
      if (parsed.kind == Kind.WORD) {
        terms.add(word(token, parsed.text, allUpperCase, oneCase));
      } else if (punctuation >= MIN_PUNCTUATION && (parsed.kind == Kind.MARK || representsClass)) {
        terms.add(new Term(parsed.text, parsed.text, token));
      } else {
        Term plain = new Term(token, token);
        String bracketed = "<" + token + ">";
        terms.add(plain.isWord() ? new Term(bracketed, bracketed, token) : plain);
      }
    }
  }

  TextSettings text() {
    return text;
  }

  /** One for each token, in their order. */
  List<Term> terms() {
    return terms;
  }

  private ParsedToken parse(String token) {
    ParsedToken parsed = new ParsedToken();
    new Tokenizer(language, TextSettings.Tokens.ALL, parsed)
        .read(token.toCharArray(), token.length(), true);
    return parsed;
  }

  /** A model in one case says nothing about spelling, so the language's rule for I applies. */
  private Term word(String token, String written, boolean allUpperCase, boolean oneCase) {
    String key = language.fold(written);
    String spelling = allUpperCase ? key : written;
    if (oneCase && spelling.equals(key)) {
      spelling = language.withoutOpeningCapital(language.capitalise(key));
    }
    return new Term(key, spelling, token);
  }

  private static boolean has(String word, IntPredicate letter) {
    for (int at = 0; at < word.length(); at++) {
      if (letter.test(word.codePointAt(at))) {
        return true;
      }
    }
    return false;
  }

  /** Whether this is a small letter with a capital of its own, as ß is not. */
  private static boolean hasCapital(int letter) {
    return Character.toUpperCase(letter) != letter;
  }
}
