package dev.foreword.explore.report;

import dev.foreword.count.Spellings;
import dev.foreword.count.TokenizedCorpus;
import dev.foreword.explore.clean.Cleaning;
import dev.foreword.explore.clean.Step;
import dev.foreword.text.token.Language;
import dev.foreword.text.token.Term;
import dev.foreword.work.Workspace;
import java.util.ArrayList;
import java.util.EnumSet;
import java.util.List;
import java.util.function.ObjLongConsumer;

/** The words that cleaning kept, as they were written but for their case. */
final class WrittenWords {
  private static final int BATCH_SIZE = 1 << 15;

  private final Language language;
  private final Workspace workspace;
  private final Spellings.Builder batch = new Spellings.Builder();
  private final List<Spellings> batches = new ArrayList<>();

  /** With the usual cleaning they are the terms of the text, and need no list of their own. */
  private final boolean areTerms;

  WrittenWords(Cleaning cleaning, Workspace workspace) {
    this.language = Language.of(cleaning.text().language());
    this.workspace = workspace;
    this.areTerms =
        cleaning.text().tokens().foldsCase()
            && EnumSet.range(Step.PUNCTUATION, Step.EMOJI).stream().allMatch(cleaning::takes)
            && cleaning.takes(Step.CASE)
            && !cleaning.takes(Step.STEM)
            && !cleaning.takes(Step.ASCII);
  }

  Language language() {
    return language;
  }

  void add(String spelling, long uses) {
    if (!areTerms) {
      batch.add(language.fold(spelling), uses);
      if (batch.size() == BATCH_SIZE) {
        batches.add(batch.build(workspace));
      }
    }
  }

  /** Gives each word of the text once, with its uses, and forgets them. */
  void drain(TokenizedCorpus text, ObjLongConsumer<String> visitor) {
    if (areTerms) {
      for (int id = Term.RESERVED.size(); id < text.terms().size(); id++) {
        visitor.accept(text.terms().spelling(id), text.frequencies()[id]);
      }
      return;
    }
    batches.add(batch.build(workspace));
    try (Spellings all = Spellings.merge(batches, workspace)) {
      batches.forEach(Spellings::close);
      all.forEach(visitor);
    }
  }
}
