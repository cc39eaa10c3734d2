var __create = Object.create;
var __defProp = Object.defineProperty;
var __getOwnPropDesc = Object.getOwnPropertyDescriptor;
var __getOwnPropNames = Object.getOwnPropertyNames;
var __getProtoOf = Object.getPrototypeOf;
var __hasOwnProp = Object.prototype.hasOwnProperty;
var __export = (target, all) => {
  for (var name in all)
    __defProp(target, name, { get: all[name], enumerable: true });
};
var __copyProps = (to, from, except, desc) => {
  if (from && typeof from === "object" || typeof from === "function") {
    for (let key of __getOwnPropNames(from))
      if (!__hasOwnProp.call(to, key) && key !== except)
        __defProp(to, key, { get: () => from[key], enumerable: !(desc = __getOwnPropDesc(from, key)) || desc.enumerable });
  }
  return to;
};
var __toESM = (mod, isNodeMode, target) => (target = mod != null ? __create(__getProtoOf(mod)) : {}, __copyProps(
  // If the importer is in node compatibility mode or this is not an ESM
  // file that has been converted to a CommonJS file using a Babel-
  // compatible transform (i.e. "__esModule" has not been set), then set
  // "default" to the CommonJS "module.exports" for node compatibility.
  isNodeMode || !mod || !mod.__esModule ? __defProp(target, "default", { value: mod, enumerable: true }) : target,
  mod
));
var __toCommonJS = (mod) => __copyProps(__defProp({}, "__esModule", { value: true }), mod);

// definition.ts
var definition_exports = {};
__export(definition_exports, {
  default: () => definition_default
});
module.exports = __toCommonJS(definition_exports);
var import_registry = require("tessera-esg/registry");
var import_yup = require("yup");
var definition_default = (0, import_registry.defineWidget)({
  type: "tally",
  version: 1,
  title: "Tally",
  description: "A figure for each category, as a list",
  size: { w: 8, h: 8, minW: 4, minH: 4 },
  slots: { value: (0, import_registry.measure)(), category: (0, import_registry.dimension)({ prefers: "category" }) },
  options: (0, import_yup.object)({
    ...import_registry.frame,
    loud: (0, import_yup.boolean)().default(false).label("Loud").meta({ featured: true })
  }),
  suits: () => 0.1,
  view: () => import("./View")
});
