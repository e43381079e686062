package dev.foreword.evaluate;

/**
 * How one model did on one file, or on all of them. Rates are in percent, and a figure that does
 * not exist is NaN. docs/evaluating.md defines each.
 *
 * @param name the file's name, or {@code total}
 * @param lines the lines that have a word to predict
 * @param positions the words that were to be predicted
 * @param top1 how often the first suggestion was right
 * @param top3 how often one of the first three was
 * @param keystrokesSaved the share of key presses that three suggestions save
 * @param tokens the tokens that perplexity counts, with the sentence ends
 * @param perplexity NaN for a model whose scores are not probabilities
 * @param perplexityWithoutUnknown the same, leaving out the tokens that the model lacks
 * @param unknownRate the share of those among the tokens, without the sentence ends
 * @param medianMicros the median time for three suggestions
 * @param p99Micros the 99th percentile of that time
 */
public record Measures(
    String name,
    long lines,
    long positions,
    Estimate top1,
    Estimate top3,
    double keystrokesSaved,
    long tokens,
    double perplexity,
    double perplexityWithoutUnknown,
    double unknownRate,
    double medianMicros,
    double p99Micros) {}
