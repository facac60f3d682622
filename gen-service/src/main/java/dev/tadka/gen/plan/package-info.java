/** Decides, from a seed, which rows a dataset will have and how each is asked for. */
package dev.tadka.gen.plan;
