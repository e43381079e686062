package dev.foreword.internal.rank;

import dev.foreword.internal.model.CaseVariants;
import dev.foreword.internal.model.ContextMatch;
import dev.foreword.internal.model.IdSink;
import dev.foreword.internal.model.Layout;
import dev.foreword.internal.model.ModelFile;
import dev.foreword.internal.token.Language;
import dev.foreword.internal.token.Token;
import dev.foreword.internal.token.TokenClass;
import dev.foreword.internal.token.Tokenizer;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/**
 * The end of a text as a model's ids, read the way that the model's training text was. It does not
 * change once it has been read or extended.
 */
final class NgramContext extends IdSink {
  final ModelFile file;

  /** Null unless the model adapts. */
  final @Nullable RecentWords recent;

  private final Language language;
  private boolean atSentenceStart;
  private int[] ids;
  private int size;
  private @Nullable ContextMatch match;

  private NgramContext(ModelFile file, Language language, @Nullable RecentWords recent, int[] ids) {
    super(file, language, file.info().text().tokens());
    this.file = file;
    this.language = language;
    this.recent = recent;
    this.ids = ids;
  }

  /** Reads further back if there are {@code recent} words to fill. */
  static NgramContext read(
      ModelFile file, Language language, String text, int end, @Nullable RecentWords recent) {
    int start = Tokenizer.tailStart(text, end, file.info().order() - 1);
    if (recent != null) {
      start = Math.min(start, Tokenizer.recentStart(text, end, RecentWords.WINDOW));
    }
    char[] tail = new char[end - start];
    text.getChars(start, end, tail, 0);
    NgramContext context = new NgramContext(file, language, recent, new int[12]);
    context.token(context.sentenceEdge());
    Tokenizer tokenizer = context.newTokenizer();
    tokenizer.read(tail, tail.length, false);
    context.atSentenceStart = tokenizer.atSentenceStart();
    return context;
  }

  NgramContext extend(Token token) {
    int kept = Math.min(size, Layout.MAX_ORDER);
    int[] lastIds = Arrays.copyOfRange(ids, size - kept, size + 1);
    NgramContext next =
        new NgramContext(file, language, recent == null ? null : recent.copy(), lastIds);
    next.size = kept;
    token.sendTo(next);
    boolean opensNothing =
        token instanceof Token.Mark
            || (token instanceof Token.Classed classed && classed.kind() == TokenClass.EMOJI);
    next.atSentenceStart = token instanceof Token.End || (atSentenceStart && opensNothing);
    return next;
  }

  @Override
  protected ContextMatch match() {
    if (match == null) {
      match = file.match(ids, 0, size);
    }
    return match;
  }

  /** Whether the next word would be the first of its sentence. */
  boolean atSentenceStart() {
    return atSentenceStart;
  }

  /** The term that stands for this key here. */
  int id(String key) {
    return CaseVariants.likeliest(match(), file.vocabulary().id(key));
  }

  boolean isWord(int id) {
    return id >= file.vocabulary().firstWord();
  }

  /** It is 0 for what is no word of the model. */
  double probability(int id) {
    return isWord(id) ? match().probability(id) : 0;
  }

  @Override
  public void word(char[] text, int start, int end, boolean leading) {
    super.word(text, start, end, leading);
    if (recent != null) {
      recent.spellLast(text, start, end, leading);
    }
  }

  /** Nothing before a sentence's start or a gap is context. */
  @Override
  protected void token(int id) {
    if (id == sentenceEdge()) {
      size = 0;
    }
    if (size == ids.length) {
      ids = Arrays.copyOf(ids, size * 2);
    }
    ids[size++] = id;
    match = null;
    if (recent != null) {
      recent.add(id);
    }
  }
}
