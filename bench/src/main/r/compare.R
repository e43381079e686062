# Counts the n-grams of clean tokens, and compares them with Foreword's.
# Arguments: TOKENS MATRIX TERMS TABLE..., with the table of n-grams in the nth place.
# Prints a line for each table and one for the matrix: Foreword's size, quanteda's, and TRUE if equal.
suppressMessages(library(quanteda))
arguments <- commandArgs(trailingOnly = TRUE)
read <- function(file) readLines(file, encoding = "UTF-8")
words <- as.tokens(strsplit(read(arguments[1]), " ", fixed = TRUE))
count <- function(n) dfm(tokens_ngrams(words, n, concatenator = " "), tolower = FALSE)

tables <- arguments[-(1:3)]
for (n in seq_along(tables)) {
  rows <- read(tables[n])[-1]
  ours <- as.numeric(sub(".*\t", "", rows))
  theirs <- featfreq(count(n))
  places <- match(sub("\t.*", "", rows), names(theirs))
  equal <- identical(sort(places), seq_along(theirs)) && identical(ours, as.numeric(theirs[places]))
  cat(length(ours), length(theirs), equal, "\n")
}

ours <- Matrix::readMM(arguments[2])
theirs <- dfm_match(count(1), read(arguments[3]))
equal <- identical(dim(ours), dim(count(1))) && max(abs(ours - as(theirs, "CsparseMatrix"))) == 0
cat(Matrix::nnzero(ours), Matrix::nnzero(count(1)), equal, "\n")
