/** How a request names a model that is being served. */
package dev.tadka.contract.models;
