package dev.foreword.model;

import dev.foreword.ForewordException;

/**
 * A model file is cut short or has changed since it was written. Each part of a file is checked
 * when it is first read, so a query can throw this as well as {@link Model#open}.
 */
public final class DamagedModelException extends ForewordException {
  private static final long serialVersionUID = 1L;

  /** Makes the message from the model's name and a phrase such as "is cut short". */
  public DamagedModelException(String model, String fault) {
    super("The model " + model + " " + fault + "; copy it again, or train it again.");
  }
}
