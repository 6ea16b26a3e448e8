export { casesIn } from '../cases/answer-cases.ts';
