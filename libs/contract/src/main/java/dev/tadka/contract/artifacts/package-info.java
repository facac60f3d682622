/** The immutable folders that stages hand each other, each named by the SHA-256 of its content. */
package dev.tadka.contract.artifacts;
