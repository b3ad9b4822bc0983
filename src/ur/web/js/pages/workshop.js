export { default } from "./house-rules.js";
