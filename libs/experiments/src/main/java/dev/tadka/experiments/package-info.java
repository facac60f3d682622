/** Short, real pieces of each stage. Each measures itself as its stage does, so that a prediction can be checked. */
package dev.tadka.experiments;
