/** What the guard lets through and what it holds back, on cases written blind and on a real tuned model. */
package dev.tadka.bench.guard;
