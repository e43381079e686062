# Raw text to the top 1- to 4-grams, with a line as a document. Arguments: FOLDER THREADS
# xptr keeps the tokens in C++ between steps. The "fasterword" tokenizer would give other tables.
suppressMessages(library(quanteda))
arguments <- commandArgs(trailingOnly = TRUE)
quanteda_options(threads = as.integer(arguments[2]))

files <- list.files(arguments[1], full.names = TRUE)
lines <- unlist(lapply(files, readLines, encoding = "UTF-8", skipNul = TRUE, warn = FALSE))
words <- tokens(lines, remove_punct = TRUE, remove_symbols = TRUE, remove_numbers = TRUE, remove_url = TRUE, xptr = TRUE)
words <- tokens_tolower(words)
for (n in 1:4) {
  # tokens_ngrams changes its input in place, so it gets a copy.
  counts <- featfreq(dfm(tokens_ngrams(as.tokens_xptr(words), n), tolower = FALSE))
  print(counts[head(order(counts, decreasing = TRUE), 25)])
}
