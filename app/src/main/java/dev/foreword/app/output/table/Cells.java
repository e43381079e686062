package dev.foreword.app.output.table;

import java.math.BigDecimal;

/** A cell's value as text. */
final class Cells {
  private Cells() {}

  /** A figure that does not exist is an empty cell. */
  static String text(Object cell) {
    if (cell instanceof Double number && number.isNaN()) {
      return "";
    }
    return cell instanceof BigDecimal decimal ? decimal.toPlainString() : cell.toString();
  }

  /** Control characters become spaces, so that none can split a row or steer a terminal. */
  static String printable(Object cell) {
    String text = text(cell);
    for (int i = 0; i < text.length(); i++) {
      if (Character.isISOControl(text.charAt(i))) {
        text = text.replace(text.charAt(i), ' ');
      }
    }
    return text;
  }
}
