/** A stored model, opened for reading: {@link dev.foreword.model.Model} and the facts about it. */
@NullMarked
package dev.foreword.model;

import org.jspecify.annotations.NullMarked;
