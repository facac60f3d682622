/** A tuned model or a dataset on its way out of the house: into a folder, or to the Hub. */
package dev.tadka.cli.export;
