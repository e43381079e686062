package dev.foreword.explore.internal.analysis;

import dev.foreword.explore.clean.Cleaning;
import dev.foreword.explore.clean.Step;
import dev.foreword.internal.spill.Workspace;
import dev.foreword.internal.token.Language;
import dev.foreword.internal.token.Term;
import dev.foreword.internal.vocabulary.SortedSpellings;
import dev.foreword.internal.vocabulary.TokenizedCorpus;
import java.util.ArrayList;
import java.util.EnumSet;
import java.util.List;
import java.util.function.ObjLongConsumer;

/** The words that cleaning kept, as they were written but for their case. */
final class SurfaceForms {
  private static final int BATCH_SIZE = 1 << 15;

  private final Language language;
  private final Workspace workspace;
  private final SortedSpellings.Builder batch = new SortedSpellings.Builder();
  private final List<SortedSpellings> batches = new ArrayList<>();

  /** With the default cleaning, the terms are the surface forms, so no second list is kept. */
  private final boolean areTerms;

  SurfaceForms(Cleaning cleaning, Workspace workspace) {
    this.language = Language.of(cleaning.text().language());
    this.workspace = workspace;
    this.areTerms =
        cleaning.text().tokens().foldsCase()
            && EnumSet.range(Step.PUNCTUATION, Step.EMOJI).stream().allMatch(cleaning::takes)
            && cleaning.takes(Step.CASE)
            && !cleaning.takes(Step.STEM)
            && !cleaning.takes(Step.ASCII);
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
    try (SortedSpellings all = SortedSpellings.merge(batches, workspace)) {
      batches.forEach(SortedSpellings::close);
      all.forEach(visitor);
    }
  }
}
