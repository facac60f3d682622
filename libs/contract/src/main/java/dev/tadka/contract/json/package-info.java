/** JSON that a later release can still read. */
package dev.tadka.contract.json;
