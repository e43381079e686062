/** A stored model, opened for reading: {@link dev.foreword.model.Model} and its metadata. */
@NullMarked
package dev.foreword.model;

import org.jspecify.annotations.NullMarked;
