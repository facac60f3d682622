/** Copies of a training's figures for TensorBoard and MLflow, which the training never depends on. */
package dev.tadka.train.tracking;
