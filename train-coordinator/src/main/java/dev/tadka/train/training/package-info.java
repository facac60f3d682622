/** A training as a durable job: from a dataset and a student to a published adapter or model. */
package dev.tadka.train.training;
