/** The train section of a pipeline, with its defaults and limits. */
package dev.tadka.train.settings;
