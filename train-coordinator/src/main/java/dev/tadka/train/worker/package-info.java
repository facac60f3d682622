/** The Python processes, and the files through which the coordinator talks to them. */
package dev.tadka.train.worker;
