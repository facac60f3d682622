/** The routes and jobs that make a dataset, and the artifact that they publish. */
package dev.tadka.gen.dataset;
