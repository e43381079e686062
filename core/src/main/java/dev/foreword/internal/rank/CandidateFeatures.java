package dev.foreword.internal.rank;

import org.jspecify.annotations.Nullable;

/** A word that the {@link Ranker} weighs at one place in a text, and the evidence for it. */
final class CandidateFeatures {
  /** The model's id or, for a typed word that it lacks, a number below zero. */
  final int id;

  /** Only for such a word. */
  final @Nullable String unknownKey;

  // Its uses in the typed text: all, and those with a capital in mid-sentence.
  int uses;
  int names;

  /** Whether a use had a capital and did not open a sentence. */
  boolean isSurelyName;

  /** The longest context, up to 2 tokens, that an earlier use shares with this place. */
  int matchLength;

  /** In tokens back to its last use, from 1. */
  int distance;

  /** As it was last typed, if the model lacks it or it had a capital in mid-sentence. */
  @Nullable String spelling;

  // Its probability by the n-grams with no context, by the n-grams, and by the net.
  double unigram;
  double ngram;
  double net;

  /** By the whole model, before the ranker's weights. */
  double base;

  /** That, as the weights raise or lower it. */
  double score;

  CandidateFeatures(int id, @Nullable String unknownKey) {
    this.id = id;
    this.unknownKey = unknownKey;
  }
}
