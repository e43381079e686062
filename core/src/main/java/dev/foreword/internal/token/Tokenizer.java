package dev.foreword.internal.token;

import dev.foreword.internal.token.Language.Abbreviation;
import dev.foreword.text.TextSettings;

/**
 * Splits text into sentences and tokens, for training and for queries alike. docs/text.md gives the
 * rules. One instance serves one thread.
 *
 * <p>Text is read in runs between white space. A run's tokens never depend on earlier runs, so a
 * query reads only the last few, and threads can read different parts of one line.
 */
public final class Tokenizer {
  /** A longer word is an unknown word. */
  public static final int MAX_WORD_LENGTH = 100;

  /** A longer run without white space is one unknown word. */
  public static final int MAX_RUN_LENGTH = 16_384;

  private static final int LONG_WORD = 20;
  private static final char NO_MARK = 0;

  private static final TokenSink DISCARD =
      new TokenSink() {
        @Override
        public void word(char[] text, int start, int end, boolean leading) {}

        @Override
        public void punctuation(char mark) {}

        @Override
        public void classed(TokenClass kind, char[] text, int start, int end) {}

        @Override
        public void endSentence() {}
      };

  private final Language language;
  private final boolean pretokenized;
  private final WordScanner words;
  private TokenSink sink;

  private boolean sentenceOpen;
  private boolean sentenceHasWord;
  private boolean quoteOpened;

  /** A final mark was read. Closing quotes and brackets may still belong to its sentence. */
  private boolean sentenceEnding;

  /** An abbreviation's full stop, whose meaning the next token decides. */
  private Abbreviation pendingStop = Abbreviation.NEVER_FINAL;

  public Tokenizer(Language language, TextSettings.Tokens tokens, TokenSink sink) {
    this.language = language;
    this.pretokenized = tokens == TextSettings.Tokens.PRETOKENIZED;
    this.words = new WordScanner(language);
    this.sink = sink;
  }

  /** Reads one piece of a corpus, as if all before it had been read too. */
  public void read(Chunk chunk) {
    TokenSink listener = sink;
    sink = DISCARD;
    begin(false);
    readAll(chunk.precedingText().toCharArray(), chunk.precedingText().length());
    sink = listener;
    readAll(chunk.text(), chunk.length());
  }

  /** Reads the text. Its last sentence stays open unless a final mark or a line end closes it. */
  public void read(char[] text, int end, boolean midSentence) {
    begin(midSentence);
    readAll(text, end);
    if (pendingStop == Abbreviation.BEFORE_NUMBER) {
      endAtPendingStop();
    }
  }

  /** Whether a word after the text that was read would be the first of its sentence. */
  public boolean atSentenceStart() {
    return !sentenceHasWord;
  }

  /**
   * Where to start reading so as to get the last {@code tokens} tokens of the text, and the state
   * of its last sentence, without reading all of it.
   */
  public static int tailStart(CharSequence text, int end, int tokens) {
    return tailStart(text, Math.max(0, end - (tokens + 1) * (MAX_RUN_LENGTH + 1)), end, tokens);
  }

  private static int tailStart(CharSequence text, int limit, int end, int tokens) {
    int wanted = tokens;
    char after = ' ';
    for (int at = end; at > limit; at--) {
      char c = text.charAt(at - 1);
      if (Characters.isSpace(c) && startsToken(after) && --wanted <= 0) {
        return at;
      }
      after = c;
    }
    return limit;
  }

  /** The same for many tokens, but bounded: it finds fewer if they are far longer than words. */
  public static int recentStart(CharSequence text, int end, int tokens) {
    int limit = Math.max(0, end - tokens * LONG_WORD);
    // So few characters cannot hold more tokens, and need no scan.
    int start = end < 2 * tokens ? 0 : tailStart(text, limit, end, tokens);
    while (start > 0 && start < end && !Characters.isSpace(text.charAt(start - 1))) {
      start++;
    }
    return start;
  }

  /** One form of the apostrophe counts as a letter. */
  private static boolean startsToken(char c) {
    return Characters.isPlainLetter(c)
        || (Character.isLetterOrDigit(c) && !Characters.isApostrophe(c));
  }

  private void begin(boolean midSentence) {
    sentenceOpen = midSentence;
    sentenceHasWord = midSentence;
    quoteOpened = false;
    pendingStop = Abbreviation.NEVER_FINAL;
  }

  private void readAll(char[] text, int end) {
    for (int at = 0; at < end; ) {
      at = readNext(text, at, end);
    }
  }

  private int readNext(char[] text, int start, int end) {
    int at = start;
    while (at < end && Characters.isPlainLetter(text[at])) {
      at++;
    }
    // The fast path: most runs are plain letters.
    boolean plain = at > start && at - start <= MAX_WORD_LENGTH && !isSecret(text, start, at);
    char after = at < end ? text[at] : ' ';
    if (plain && (after == ' ' || Characters.isSpace(after))) {
      word(text, start, at);
      return after == ' ' ? at + 1 : at;
    }
    char first = text[start];
    if (!Characters.isSpace(first)) {
      return readRun(text, start, plain ? at : start, end, true);
    }
    if (Characters.isLineEnd(first)) {
      if (pendingStop != Abbreviation.NEVER_FINAL) {
        endAtPendingStop();
      }
      endSentence();
      sink.endLine();
    }
    return first == '\r' && start + 1 < end && text[start + 1] == '\n' ? start + 2 : start + 1;
  }

  private boolean isSecret(char[] text, int start, int end) {
    return end - start >= Secrets.MIN_LENGTH && !pretokenized && Secrets.isSecret(text, start, end);
  }

  private void readWordAndMark(char[] text, int start, int markAt) {
    if (readScanned(text, start, words.plainWord(markAt), markAt + 1) == markAt) {
      mark(text[markAt], 1, NO_MARK, ' ');
    }
    if (sentenceEnding) {
      endSentence();
    }
  }

  /**
   * Reads a run that begins with a plain word up to {@code wordEnd}, or with none.
   *
   * <p>This method and {@link #readTokens} are longer than the 325 bytes that HotSpot inlines. So a
   * rare character does not make it discard and recompile the fast path with all the slow ones.
   */
  private int readRun(char[] text, int start, int wordEnd, int textEnd, boolean raw) {
    if (wordEnd > start
        && !pretokenized
        && Punctuation.isCommon(text[wordEnd])
        && (wordEnd + 1 == textEnd || Characters.isSpace(text[wordEnd + 1]))) {
      readWordAndMark(text, start, wordEnd);
      return wordEnd + 1 < textEnd && text[wordEnd + 1] == ' ' ? wordEnd + 2 : wordEnd + 1;
    }
    boolean normal = true;
    boolean mayHoldAddress = false;
    boolean mayHoldMarkup = false;
    int end = wordEnd;
    for (; end < textEnd && !Characters.isSpace(text[end]); end++) {
      char c = text[end];
      if (!Characters.isPlainLetter(c)) {
        boolean inner = end + 1 < textEnd && text[end + 1] > ' ';
        normal &= c < 0x80 && c != 0 && c != '`';
        mayHoldMarkup |= c == Characters.ESCAPE || (inner && c == '&');
        mayHoldAddress |= inner && (c == '.' || c == '@' || c == ':' || c == '＠');
      }
    }
    if (end - start > MAX_RUN_LENGTH) {
      classed(TokenClass.UNKNOWN, text, start, end);
    } else if (raw && mayHoldMarkup) {
      readWithoutMarkup(text, start, end);
    } else if (pretokenized && normal && text[start] != '<') {
      word(text, start, end);
    } else if (pretokenized) {
      readUnchanged(text, start, end);
    } else if (normal) {
      readTokens(text, start, end, mayHoldAddress);
    } else {
      char[] run = NormalForm.of(text, start, end).toCharArray();
      readTokens(run, 0, run.length, mayHoldAddress);
    }
    return end;
  }

  private void readWithoutMarkup(char[] text, int start, int end) {
    String shown = Markup.withoutTerminalCodes(text, start, end);
    char[] plain = (pretokenized ? shown : Markup.withoutEntities(shown)).toCharArray();
    for (int at = 0; at < plain.length; ) {
      at = Characters.isSpace(plain[at]) ? at + 1 : readRun(plain, at, at, plain.length, false);
    }
  }

  private void readUnchanged(char[] text, int start, int end) {
    String token = new String(text, start, end - start).replace("\0", "");
    if (Term.isMarker(token)) {
      classed(TokenClass.UNKNOWN, text, start, end);
    } else if (!token.isEmpty()) {
      word(token.toCharArray(), 0, token.length());
    }
  }

  private void readTokens(char[] text, int start, int end, boolean mayHoldAddress) {
    char previousMark = Punctuation.OPEN_QUOTE;
    int secretStart = Punctuation.openingEnd(text, start, end);
    int secretEnd = Punctuation.closingStart(text, secretStart, end);
    boolean holdsSecret =
        isSecret(text, secretStart, secretEnd) && !isSingleClassToken(text, secretStart, secretEnd);
    for (int at = start; at < end; ) {
      int c = Character.codePointAt(text, at, end);
      int next;
      if (holdsSecret && at >= secretStart && at < secretEnd) {
        next = classed(TokenClass.SECRET, text, at, secretEnd);
      } else if (Characters.startsWord(c)) {
        next = at;
        if (mayHoldAddress) {
          next = classed(TokenClass.EMAIL, text, at, Addresses.emailEnd(text, at, end));
          if (next == at) {
            next = classed(TokenClass.URL, text, at, Addresses.urlEnd(text, at, end));
          }
        }
        if (next == at) {
          next = readScanned(text, at, words.scan(text, at, end), end);
        }
      } else {
        next = readSymbolic(text, at, end, c, at == start);
      }
      if (next > at) {
        previousMark = NO_MARK;
      } else if (Characters.isWordPart(c)) {
        next = at + Character.charCount(c); // an accent with no letter under it
      } else if (at > start && Punctuation.suffixEnd(text, at, end) > at) {
        next = Punctuation.suffixEnd(text, at, end);
        previousMark = NO_MARK;
        sentenceEnding = false;
      } else {
        next = Punctuation.repeatEnd(text, at, end);
        previousMark = mark(text[at], next - at, previousMark, Characters.at(text, next, end));
      }
      at = next;
    }
    if (sentenceEnding) {
      endSentence();
    }
  }

  /** Whether all of it is one address, @name or #tag, which has a class of its own. */
  private boolean isSingleClassToken(char[] text, int start, int end) {
    return switch (text[start]) {
      case '@' -> Addresses.nameEnd(text, start, end) == end;
      case '#' -> Addresses.tagEnd(text, start, end) == end;
      default ->
          Addresses.emailEnd(text, start, end) == end || Addresses.urlEnd(text, start, end) == end;
    };
  }

  /** Reads the word or number that was found up to {@code at}, with any full stop of its own. */
  private int readScanned(char[] text, int start, int at, int end) {
    if (words.foundNumber()) {
      classed(TokenClass.NUMBER, text, start, at);
    } else if (at - start > MAX_WORD_LENGTH) {
      classed(TokenClass.UNKNOWN, text, start, at);
    } else {
      if (at == start + 1
          && at < end
          && text[at] == '.'
          && pendingStop == Abbreviation.MAYBE_FINAL) {
        pendingStop = Abbreviation.NEVER_FINAL; // the A of "J. A. Oak" opens no sentence
      }
      word(text, start, at);
    }
    if (at < end && text[at] == '.' && Punctuation.repeatEnd(text, at, end) == at + 1) {
      Abbreviation abbreviation = words.abbreviation(text, start, at);
      if (abbreviation != null) {
        pendingStop = abbreviation;
        return at + 1;
      }
    }
    return at;
  }

  /** Reads an @name, a #tag, an emoji or an emoticon, if one starts here. */
  private int readSymbolic(char[] text, int start, int end, int first, boolean startsRun) {
    if (first == '@') {
      return classed(TokenClass.NAME, text, start, Addresses.nameEnd(text, start, end));
    }
    if (first == '#') {
      return classed(TokenClass.TAG, text, start, Addresses.tagEnd(text, start, end));
    }
    int at = Emoticons.end(text, start, end, startsRun);
    while (Characters.isEmoji(Characters.at(text, at, end))) {
      at += Character.charCount(Characters.at(text, at, end));
    }
    return classed(TokenClass.EMOJI, text, start, at);
  }

  private char mark(char written, int repeats, char previousMark, int following) {
    char mark =
        written == '.' && repeats > 1 ? Punctuation.ELLIPSIS : Punctuation.standard(written);
    if (mark == Punctuation.CLOSE_QUOTE && Punctuation.precedesOpeningQuote(previousMark)) {
      mark = Punctuation.OPEN_QUOTE;
    }
    boolean opens = mark == Punctuation.OPEN_QUOTE || mark == '(';
    boolean closes = mark == Punctuation.CLOSE_QUOTE || mark == ')';
    if (!opens && !closes) {
      pendingStop = Abbreviation.NEVER_FINAL;
    } else if (opens && sentenceEnding) {
      endSentence();
    }
    sink.punctuation(mark);
    sentenceOpen = true;
    quoteOpened |= mark == Punctuation.OPEN_QUOTE;
    if (Punctuation.endsSentence(mark)) {
      // No sentence ends in "notes.txt" or ".5"; "fell.Dogs" only lacks its space.
      boolean inner = Character.isLowerCase(following) || Character.isDigit(following);
      sentenceEnding |= written != '.' || !inner;
    } else if (mark == ',' || mark == ';') {
      sentenceEnding = false;
    }
    return mark;
  }

  private void word(char[] text, int start, int end) {
    if (sentenceEnding || pendingStop != Abbreviation.NEVER_FINAL) {
      resolveSentenceBoundary(
          language.isSentenceStarter(new String(text, start, end - start)), false);
    }
    sink.word(text, start, end, !sentenceHasWord || quoteOpened);
    sentenceOpen = true;
    sentenceHasWord = true;
    quoteOpened = false;
  }

  /** Reports the token, unless it is empty, and returns its end. */
  private int classed(TokenClass kind, char[] text, int start, int end) {
    if (end > start) {
      resolveSentenceBoundary(false, kind == TokenClass.NUMBER);
      sink.classed(kind, text, start, end);
      sentenceOpen = true;
      sentenceHasWord |= kind != TokenClass.EMOJI;
      quoteOpened = false;
    }
    return end;
  }

  /** Ends the sentence before the next token, if the preceding punctuation requires it. */
  private void resolveSentenceBoundary(boolean isSentenceStarter, boolean isNumber) {
    if (pendingStop == Abbreviation.MAYBE_FINAL
        ? isSentenceStarter
        : pendingStop == Abbreviation.BEFORE_NUMBER && !isNumber) {
      endAtPendingStop();
    } else if (sentenceEnding) {
      endSentence();
    }
    pendingStop = Abbreviation.NEVER_FINAL;
  }

  private void endAtPendingStop() {
    sink.punctuation('.');
    endSentence();
  }

  private void endSentence() {
    if (sentenceOpen) {
      sink.endSentence();
    }
    sentenceOpen = false;
    sentenceHasWord = false;
    sentenceEnding = false;
    quoteOpened = false;
    pendingStop = Abbreviation.NEVER_FINAL;
  }
}
