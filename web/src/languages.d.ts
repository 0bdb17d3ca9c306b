// The build writes languages.js from assets/languages. English has no file to download.
declare const languages: Record<string, { page: Record<string, string>; integrity?: string }>;
export default languages;
