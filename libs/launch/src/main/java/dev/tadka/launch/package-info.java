/** Starts named processes that outlive their starter, finds them again from any JVM, and stops them whole. */
package dev.tadka.launch;
