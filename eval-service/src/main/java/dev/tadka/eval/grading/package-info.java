/** The three graders, and the labelled cases on which they are graded themselves. */
package dev.tadka.eval.grading;
